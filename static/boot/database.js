// The connection to the games' database, which static/app/browser/database.py reads and writes.

const NAME = "yams:games";
const VERSION = 2;
const STORES = ["copies", "records", "summaries", "aside", "past"];

let opening = null; // A promise of the connection, if it was asked for ahead.

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      const missing = STORES.filter((store) => !request.result.objectStoreNames.contains(store));
      for (const store of missing) request.result.createObjectStore(store);
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const connection = request.result;
      connection.onversionchange = () => connection.close();
      resolve(connection);
    };
  });
}

/** Begin to open the database, so that it is open by the time that Python asks. */
export function connectAhead() {
  opening = open();
  opening.catch(() => {}); // `connect` reports it.
}

/** A connection: the one that was opened ahead, and after that a new one. */
export function connect() {
  const connection = opening ?? open();
  opening = null;
  return connection;
}
