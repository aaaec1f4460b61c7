"""Writes each error response once, as most operations can fail in the same few ways."""

from collections import defaultdict

from msgspec import json

from service.routes.openapi.components import Json, operations_in


def share_failures(document: Json) -> Json:
    """Moves each error response that is used more than once to the document's components.

    One is named `Problem` and its status. A second with the same status ends in `_2`, and so on.
    """
    users: dict[str, dict[bytes, list[Json]]] = defaultdict(lambda: defaultdict(list))
    for operation in operations_in(document):
        for status, response in operation["responses"].items():
            if int(status) >= 400:
                users[status][json.encode(response)].append(operation["responses"])

    shared = document["components"]["responses"] = {}
    for status, alike in sorted(users.items()):
        repeated = sorted((each for each in alike.values() if len(each) > 1), key=len, reverse=True)
        for number, places in enumerate(repeated, start=1):
            name = f"Problem{status}" if number == 1 else f"Problem{status}_{number}"
            shared[name] = places[0][status]
            for responses in places:
                responses[status] = {"$ref": f"#/components/responses/{name}"}
    return document
