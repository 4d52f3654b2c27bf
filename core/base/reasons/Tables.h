// Part of core/base/Catalogue.h.
// clang-format off

// Reading a table
REASON(TableEncoding, "table-encoding", TEXT("Reason", "%1 is not UTF-8 text. Save it as \"CSV UTF-8\"."))
REASON(TableUnclosedQuote, "table-unclosed-quote", TEXT("Reason", "%1, line %2: a quotation mark is never closed."))
REASON(TableMissingColumn, "table-missing-column", TEXT("Reason", "%1 has no column called %2. Add it to the header row."))
REASON(TableRepeatedColumn, "table-repeated-column", TEXT("Reason", "%1 has two columns called %2. Rename one."))
REASON(TableExtraCells, "table-extra-cells", TEXT("Reason", "%1, line %2 has more cells than the header. Put quotation marks round any value that contains the separator."))
REASON(TableBadValue, "table-bad-value", TEXT("Reason", "%1, line %2: %3 is \"%4\", but must be %5."))
REASON(TableNoRows, "table-no-rows", TEXT("Reason", "%1 has no rows under its header."))
REASON(TableNotWorkbook, "table-not-workbook", TEXT("Reason", "%1 is not a workbook that Sonograde can read. Save it as XLSX, without a password, or as CSV."))
REASON(TableSeveralSheets, "table-several-sheets", TEXT("Reason", "%1 has the column %2 on several sheets: %3. Save the one you mean as a file of its own."))
REASON(TableTooLarge, "table-too-large", TEXT("Reason", "%1 is too large: the limit is %2 MB, once unpacked. Leave out the columns that are not needed."))
REASON(TableMixedPercent, "table-mixed-percent", TEXT("Reason", "%1, lines %2 and %3: %4 has a percent sign in one and could be a fraction in the other. Write them the same way."))
REASON(SummaryRowsLeftOut, "summary-rows-left-out", TEXT("Reason", "Lines left out because they summarise other rows: %1. If one is a patient, give it another name."))
REASON(SummaryRowsKept, "summary-rows-kept", TEXT("Reason", "Lines that are named like summaries, but were used, because their figures do not summarise the other rows: %1. Delete any that is not a case."))
REASON(HiddenRowsUsed, "hidden-rows-used", TEXT("Reason", "%1 of the %2 rows are hidden or filtered out in the workbook. They were used like the others. To leave them out, delete them, or copy the visible rows to a new file."))

// Statistics
REASON(UndefinedStatistic, "undefined-statistic", TEXT("Reason", "%1 cannot be calculated: the cases are too few, or all alike."))
REASON(OneClass, "one-class", TEXT("Reason", "%1 cannot be calculated: it needs cases of both classes, and has %2 positive and %3 negative."))
REASON(OneReferenceGrade, "one-reference-grade", TEXT("Reason", "Accuracy cannot be calculated: the reference grade is %1 for every study. If fat is written as a fraction, make it a percentage."))
REASON(NoInterval, "no-interval", TEXT("Reason", "%1 has no interval: that needs two patients of each class."))
REASON(ConstantScore, "constant-score", TEXT("Reason", "%1 is the same for every case, so it separates nothing."))
REASON(NoVariance, "no-variance", TEXT("Reason", "%1 has no test: the difference between the two does not vary from case to case."))
REASON(PerfectSeparation, "perfect-separation", TEXT("Reason", "%1 separates the classes perfectly, so its interval has no width and overstates the certainty. The exact interval is %2."))
REASON(TooFewCases, "too-few-cases", TEXT("Reason", "%1 needs at least %2 patients, and has %3."))
REASON(GroupTooSmall, "group-too-small", TEXT("Reason", "%1 is not evaluated by itself: no study has %2 images of it. --group-images changes that number."))
REASON(PositiveUnknown, "positive-unknown", TEXT("Reason", "%1: it is not clear which value of %2 is positive (%3). Name it with --positive, or give --at-least."))
REASON(PositiveAbsent, "positive-absent", TEXT("Reason", "%1: no row has %2 as its %3. Its values are: %4."))
REASON(ThirdTruthValue, "third-truth-value", TEXT("Reason", "%1, line %2: %3 has values that are neither positive (%4) nor negative (%5): %6. Empty those cells if the truth is not known. Otherwise name every negative value with --negative, or give --at-least."))
REASON(RowsLeftOut, "rows-left-out", TEXT("Reason", "Rows left out because %1 is missing: %2."))
