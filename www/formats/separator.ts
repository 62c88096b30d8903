// Chooses the separator of a CSV file from the reader's language.

/** Where decimals have a comma, spreadsheets split cells at semicolons. */
export const separatorFor = (locale: string) => ((1.5).toLocaleString(locale).includes(",") ? ";" : ",");
