/** Numbers as one language writes them. */
export interface Format {
  count(value: number): string;
  percent(fraction: number): string;
  seconds(milliseconds: number): string;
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
    format = {
      count: formatter(),
      percent: formatter({ style: "percent" }),
      seconds: (milliseconds) => seconds(milliseconds / 1000),
    };
    formats.set(locale, format);
  }
  return format;
}
