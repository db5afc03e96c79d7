static int modulo(int n, int d) {
    if (n < d) {
        return n; // base case
    }
    return modulo(n - d, d);
}
