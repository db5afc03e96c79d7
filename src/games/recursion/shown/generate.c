int generate(int drawn[], int n) {
    if (n == 5) {
        return 0; // base case
    }
    int number = draw(300);
    if (contains(drawn, n, number)) {
        return generate(drawn, n); // refused
    }
    drawn[n] = number;
    return 1 + generate(drawn, n + 1);
}
