fun main() {
    val (rows, columns) = readLine()!!.trim().split(" ").map { it.toInt() }
    val board = Array(rows) { readLine()!!.toCharArray() }

    var answer = -1
    println(answer)
}
