// The panel's SPI bus: gathers the bytes into commands with their data, and times them.
const MEMORY_WRITE = 0x2c, MEMORY_CONTINUE = 0x3c;
const SPI_DATA_REGISTERS = [0x4003c008, 0x40040008], DMA_BUSY = 1 << 24, DMA_INCREMENT_READ = 1 << 4;
const DMA_CONTROL_REGISTERS = [0x0c, 0x10], DMA_START_CHANNELS = 0x430;
// The driver lifts chip select for a moment between some commands and their data.
const DESELECTED_MS = 0.1;

export class PanelBus {
  lastMs = -Infinity; // when the wire last went quiet
  starting = false; // the driver has begun the start-up commands and drawn nothing yet
  #drawn = false;
  #open = null;
  #commands = [];
  #bytes = new Uint8Array(1 << 18);
  #used = 0;

  constructor(mcu, wiring, polling) {
    this.mcu = mcu;
    if (!wiring) return;
    const spi = (this.spi = mcu.spi[wiring.spi]), dataPin = mcu.gpio[wiring.dc];
    this.selectPin = mcu.gpio[wiring.cs];
    const sent = mcu.clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      if (dataPin.outputValue) this.#room(1)[0] = byte;
      else this.#begin(byte);
      sent.schedule(this.#occupy(1));
    };
    if (polling) this.#sendInBulk(SPI_DATA_REGISTERS[wiring.spi], dataPin, polling);
  }

  hasNews() {
    const rested = this.mcu.clock.nanos / 1e6 - this.lastMs > DESELECTED_MS;
    if (this.#open && this.selectPin.outputValue && (this.#open.size || rested)) this.#close();
    return this.#commands.length > 0;
  }

  /** The finished commands as [byte, start, end, size], and their data end to end. */
  take() {
    this.hasNews();
    const finished = this.#used - (this.#open?.size ?? 0);
    const data = this.#bytes.slice(0, finished);
    this.#bytes.copyWithin(0, finished, this.#used);
    this.#used -= finished;
    return { commands: this.#commands.splice(0), data };
  }

  #begin(byte) {
    this.#close();
    this.#open = { byte, start: this.mcu.clock.nanos / 1e6, size: 0 };
    this.#drawn ||= byte === MEMORY_WRITE;
    this.starting = !this.#drawn;
  }

  #close() {
    const open = this.#open;
    if (open) this.#commands.push([open.byte, open.start, this.lastMs, open.size]);
    this.#open = null;
  }

  /** Space for `count` more bytes of the open command's data. */
  #room(count) {
    if (!this.#open) this.#begin(MEMORY_CONTINUE);
    if (this.#used + count > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#used + count));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#open.size += count;
    return this.#bytes.subarray(this.#used, (this.#used += count));
  }

  /** Puts `count` bytes on the wire and returns how many nanoseconds they take. */
  #occupy(count) {
    const nanos = (count * 8e9) / this.spi.clockFrequency;
    this.lastMs = (this.mcu.clock.nanos + nanos) / 1e6;
    return nanos;
  }

  // The firmware starts one DMA channel to write the port and one to drain it, then polls them.
  // One alarm at the end stands in for three alarms a byte.
  #sendInBulk(port, dataPin, polling) {
    const { mcu } = this, { dma, clock } = mcu;
    const write = dma.writeUint32.bind(dma), read = dma.readUint32.bind(dma);
    let running = [];
    const done = clock.createAlarm(() => {
      for (const channel of running) channel.ctrl &= ~DMA_BUSY;
      running = [];
    });
    dma.writeUint32 = (offset, value) => {
      const started = offset === DMA_START_CHANNELS ? dma.channels.filter((c) => (value >> c.index) & 1) : [];
      const out = started.find((c) => c.writeAddr === port && c.ctrl & DMA_INCREMENT_READ);
      if (!out || !dataPin.outputValue) return write(offset, value);
      const from = out.readAddr - 0x20000000, count = out.transCountReload;
      this.#room(count).set(mcu.sram.subarray(from, from + count));
      running = started;
      for (const channel of running) channel.ctrl |= DMA_BUSY;
      done.schedule(this.#occupy(count));
    };
    dma.readUint32 = (offset) => {
      if (running.length && DMA_CONTROL_REGISTERS.includes(offset & 0x3f)) polling.polled(done.nanos);
      return read(offset);
    };
  }
}
