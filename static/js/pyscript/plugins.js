// No editor, terminal or error overlay: each would be one more request before Python could run.
export default {};
