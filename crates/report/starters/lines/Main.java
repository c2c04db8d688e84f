import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt(), columns = input.nextInt();
        char[][] board = new char[rows][columns];
        for (int row = 0; row < rows; row++) board[row] = input.next().toCharArray();

        int answer = -1;
        System.out.println(answer);
    }
}
