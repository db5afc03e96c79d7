static int modulo(int n, int d) {
    if (n < d) {
        System.out.print(n + " ");
        return n; // base case
    }
    return modulo(n - d, d);
}
