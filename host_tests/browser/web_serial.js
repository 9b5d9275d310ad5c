// Stands in for Web Serial, whose chooser offers only real USB devices. cable.py is the other end.

class Port {
  readable = null;
  writable = null;

  async open() {
    if (this.readable) throw new DOMException("The port is already open.", "InvalidStateError");
    if (!(await cable("open"))) throw new DOMException("Failed to open.", "NetworkError");
    const lost = new DOMException("The device has been lost.", "NetworkError");
    let isCancelled = false;
    this.readable = new ReadableStream(
      {
        async pull(stream) {
          let hex = "";
          while (hex === "" && !isCancelled) hex = await cable("read");
          if (hex === null) throw lost;
          if (!isCancelled) stream.enqueue(Uint8Array.fromHex(hex));
        },
        cancel: () => (isCancelled = true),
      },
      { highWaterMark: 0 },
    );
    this.writable = new WritableStream({
      async write(bytes) {
        if (!(await cable("write", bytes.toHex()))) throw lost;
      },
    });
  }

  async close() {
    if (this.readable.locked || this.writable.locked) throw new TypeError("A stream is locked.");
    await cable("close");
    this.readable = null;
    this.writable = null;
  }
}

const port = new Port();
navigator.serial.requestPort = async () => {
  if (!navigator.userActivation.isActive) throw new DOMException("No click.", "SecurityError");
  if (!(await cable("choose"))) throw new DOMException("No port selected.", "NotFoundError");
  return port;
};
