int modulo(int n, int d) {
    if (n < d) {
        printf("%d ", n);
        return n; // base case
    }
    return modulo(n - d, d);
}
