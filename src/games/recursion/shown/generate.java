static int generate(List<Integer> drawn) {
    if (drawn.size() == 5) {
        return 0; // base case
    }
    int number = draw(300);
    if (drawn.contains(number)) {
        return generate(drawn); // refused
    }
    drawn.add(number);
    return 1 + generate(drawn);
}
