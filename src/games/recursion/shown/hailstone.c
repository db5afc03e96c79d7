int hailstone(int n) {
    printf("%d ", n);
    if (n == 1) {
        return 0; // base case
    }
    if (n % 2 == 0) {
        return 1 + hailstone(n / 2);
    }
    return 1 + hailstone(3 * n + 1);
}
