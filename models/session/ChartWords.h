#pragma once

#include "models/session/Answer.h"

namespace twstats {

/// What stands around a published chart, in the current language: the user's words, or else the program's.
struct ChartWords {
    QString title;
    QString subtitle;
    QString note;
    QString credit;

    static ChartWords of(const Answer& answer);
};

} // namespace twstats
