"""The exercise mode, its judges, and the four kinds of exercise."""
