// An in-memory replacement for PyScript's IndexedDB map.
// PyScript opens one at every start, for a package cache that the game does not use, and Python must start even
// where storage is blocked.
export default class extends Map {
  // biome-ignore lint/complexity/noUselessConstructor: it drops the database name, which Map would take for entries
  constructor() {
    super();
  }

  async sync() {}
  async close() {}
}
