// Stands in for PyScript's IndexedDB maps, which it opens at every start for a package cache that
// the game does not have. Python must start even where storage is blocked.
export default class extends Map {
  constructor() {
    super();
  }

  async sync() {}
  async close() {}
}
