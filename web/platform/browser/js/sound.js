const VOLUME = 0.11;

/** @returns {(hertz: number, startAndLength: number[]) => void} plays one note that dies away like a struck bar; times are in seconds */
export function createSpeaker() {
  /** Made on the first note, since a browser only allows sound after a gesture. @type {AudioContext | undefined} */
  let audio;
  return (hertz, [delay, length]) => {
    audio ??= new AudioContext();
    void audio.resume();
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: hertz, type: 'triangle' });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005).exponentialRampToValueAtTime(VOLUME / 100, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  };
}
