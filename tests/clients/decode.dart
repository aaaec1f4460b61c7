// Decodes and encodes again each line of its input: a type's name, a tab and JSON.
// @dart=2.18
library openapi.api;

import 'dart:convert';
import 'dart:io';

part 'api_helper.dart';
// PARTS

// The generated root takes these from packages. Decoding uses none of them.
typedef Response = dynamic;
dynamic _deepEquality, _delimiters;
const _dateEpochMarker = 'epoch';
bool _isEpochMarker(String? pattern) => pattern == _dateEpochMarker;

final decoders = <String, Object? Function(dynamic)>{/* DECODERS */};

void main() {
  for (String? line; (line = stdin.readLineSync(encoding: utf8)) != null;) {
    final parts = line!.split('\t');
    print(jsonEncode(decoders[parts[0]]!(jsonDecode(parts[1]))));
  }
}
