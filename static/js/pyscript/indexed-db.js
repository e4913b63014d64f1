// PyScript opens IndexedDB for packages and folders, which the game has none of, and fails where it is blocked.
export default class extends Map {
  constructor() {
    super();
  }
  async sync() {}
  async close() {}
}
