int odds(int n, int to) {
    if (n > to) {
        return 0; // base case
    }
    if (n % 2 == 0) {
        return odds(n + 1, to);
    }
    printf("%d ", n);
    return 1 + odds(n + 2, to);
}
