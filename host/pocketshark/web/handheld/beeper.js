const LOUDNESS = 0.04;

/** One tone at a time. Browsers allow sound only after a press, so it is silent until `wake`. */
export class Beeper {
  /** @type {{ context: AudioContext, wave: OscillatorNode, volume: GainNode } | undefined} */
  #audio;
  #hertz = 0;
  #on = true;

  wake() {
    if (!this.#audio) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const volume = new GainNode(context, { gain: 0 });
      wave.connect(volume).connect(context.destination);
      wave.start();
      this.#audio = { context, wave, volume };
    }
    this.#audio.context.resume();
  }

  /** @param {boolean} on */
  switch(on) {
    this.#on = on;
    this.tone(this.#hertz);
  }

  /** @param {number} hertz 0 is silence */
  tone(hertz) {
    this.#hertz = hertz;
    if (!this.#audio) return;
    const { context, wave, volume } = this.#audio;
    if (hertz) wave.frequency.value = Math.min(hertz, context.sampleRate / 2);
    volume.gain.setTargetAtTime(hertz && this.#on ? LOUDNESS : 0, context.currentTime, 0.002);
  }
}
