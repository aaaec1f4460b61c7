// Decodes and encodes again each line of its input: a type's name, a tab and JSON.
import kotlin.reflect.full.memberProperties
import org.openapitools.client.infrastructure.Serializer

const val MODELS = "org.openapitools.client.models"

/** Gson would let a null into a type that cannot hold one. */
fun checkNulls(value: Any?) {
    if (value is List<*>) value.forEach(::checkNulls)
    if (value == null || !value.javaClass.name.startsWith(MODELS)) return
    for (property in value::class.memberProperties) {
        val inner = property.getter.call(value)
        check(inner != null || property.returnType.isMarkedNullable) { "$property is null" }
        checkNulls(inner)
    }
}

fun main() = generateSequence(::readLine).forEach { line ->
    val (name, json) = line.split("\t")
    val answer = Serializer.gson.fromJson(json, Class.forName("$MODELS.$name"))
    checkNulls(answer)
    System.out.write((Serializer.gson.toJson(answer) + "\n").toByteArray())
}
