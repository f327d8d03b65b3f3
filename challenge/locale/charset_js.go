package locale

// fromDeclaredCharset converts nothing in a browser, where the tables would swell the download.
func fromDeclaredCharset(file []byte) []byte { return file }
