#pragma once

#include "models/base/Error.h"
#include "models/table/Column.h"

namespace twstats {

struct View;

/// A doubt that would change a figure. That figure is not worked out until the user has answered.
struct Question {
    struct Reply {
        Message text;
        /// The same reply on the command line.
        QString option;
        std::function<void(View&)> apply;
    };
    Message text;
    std::vector<Reply> replies = {};
    /// The name of the file that it is about.
    QString file = {};
};

/// The question as a failure, with the options that answer it as the advice.
Error errorAsking(const std::shared_ptr<const Question>& question);

/// Fails with the column's question, if it has one.
void requireSettled(const Column& column);

} // namespace twstats
