// The phrases that are worth trying in a text, each at one place and in one reading.

/** A text can have a lead at every byte, so they are kept in three lists of numbers, and not as objects. */
export class Leads {
  /** Where the first character of each keyword starts, in rising order. */
  readonly offsets: number[] = [];
  readonly phrases: number[] = [];
  readonly readings: number[] = [];

  /** Leads come nearly in order, so few have to make room. */
  add(offset: number, phrase: number, reading: number): void {
    const { offsets, phrases, readings } = this;
    let index = offsets.length;
    for (; index > 0 && offsets[index - 1] > offset; index--) {
      offsets[index] = offsets[index - 1];
      phrases[index] = phrases[index - 1];
      readings[index] = readings[index - 1];
    }
    offsets[index] = offset;
    phrases[index] = phrase;
    readings[index] = reading;
  }

  inReading(reading: number): Leads {
    const kept = new Leads();
    this.offsets.forEach((offset, index) => {
      if (this.readings[index] === reading) kept.add(offset, this.phrases[index], reading);
    });
    return kept;
  }
}
