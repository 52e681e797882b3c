#pragma once

#include "models/read/ReadOptions.h"

#include <QStringList>

#include <vector>

namespace twstats {

/// Something about a file that could be read in more than one way, where the choice would change a figure.
struct Doubt {
    struct Answer {
        Message text;
        /// Added to the file's import settings, these leave no doubt.
        ReadOptions choice;
        /// The same choice on the command line: "--dates day-first".
        QString option;
    };
    Message question;
    std::vector<Answer> answers = {};
    /// The ids of the columns that depend on the answer. Empty if all do.
    QStringList columns = {};
};

/// What was done to make a table of a file.
struct ReadReport {
    /// Empty where they do not apply to the format.
    QString encoding;
    QString separator;
    QStringList sheets;
    int sheet = 0;
    /// The XML element or JSON key that holds the records.
    QString recordName;

    /// How many sheets were read together.
    int sheetsJoined = 1;
    /// The titles of the sheet's tables, and the number of the one that was read, from 1.
    QStringList tables;
    int table = 0;

    /// The table's title, and what its line of units says after "單位：". Either may be empty.
    QString title;
    QString unit;
    int skipRows = 0;
    int headingRows = 0;
    /// Title lines, then footnotes.
    QStringList notes;
    int titleCount = 0;

    std::vector<Message> warnings;
    std::vector<Doubt> doubts;

    bool needsReview() const { return !doubts.empty(); }
    /// The doubts' questions, then the warnings.
    std::vector<Message> problems() const;
    /// One line: "Skipped 2 title rows and 3 notes; 6 total rows are left out of sums". Empty for a plain file.
    QString summary(size_t totalRows) const;
};

} // namespace twstats
