// The USB console, as a computer sees it.
export class Serial {
  #received = [];
  #typed = [];
  #room = 0; // how many bytes the board is waiting for

  constructor(cdc) {
    this.cdc = cdc;
    cdc.onSerialData = (bytes) => this.#received.push(...bytes);
    // The board drops what it prints before the computer connects, so connect without delay.
    cdc.usb.resetDevice = () => cdc.usb.resetAlarm.schedule(0);
    cdc.usb.writeDelayMicroseconds = 0;
    // rp2040js answers with an empty packet every 10 us, and the board spends its time on those.
    cdc.usb.onEndpointRead = (endpoint, size) => {
      if (endpoint === cdc.outEndpoint) { this.#room = size; this.type([]); }
    };
  }

  get connected() { return this.cdc.initialized; }

  type(bytes) {
    this.#typed = this.#typed.concat([...bytes]);
    if (!this.#room || !this.#typed.length) return;
    const packet = Uint8Array.from(this.#typed.splice(0, this.#room));
    this.#room = 0;
    this.cdc.usb.endpointReadDone(this.cdc.outEndpoint, packet);
  }

  hasNews() { return this.#received.length > 0; }

  take() { return this.#received.splice(0).map((byte) => String.fromCharCode(byte)).join(''); }
}
