/** Numbers as one language writes them. */
export interface Format {
  count(value: number): string;
  percent(fraction: number): string;
  seconds(milliseconds: number): string;
  /** A time that is only a guess, to one figure. */
  roughly(seconds: number): string;
}

const formats = new Map<string, Format>();

/** Cached, because `Intl` formatters are slow to make and progress is shown many times a second. */
export function formatFor(locale: string): Format {
  const formatter = (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options).format;
  let format = formats.get(locale);
  if (!format) {
    const seconds = formatter({
      style: "unit",
      unit: "second",
      unitDisplay: "narrow",
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
    });
    const rough = (unit: string) =>
      formatter({ style: "unit", unit, unitDisplay: "long", maximumSignificantDigits: 1 });
    const brief = rough("second");
    const units = [
      [3600, rough("hour")],
      [60, rough("minute")],
    ] as const;
    format = {
      count: formatter(),
      percent: formatter({ style: "percent" }),
      seconds: (milliseconds) => seconds(milliseconds / 1000),
      roughly(time) {
        const [length, write] = units.find(([length]) => time >= 1.5 * length) ?? [1, brief];
        return write(Math.max(1, time / length));
      },
    };
    formats.set(locale, format);
  }
  return format;
}
