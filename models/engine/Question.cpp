#include "models/engine/Question.h"

namespace twstats {

Error errorAsking(const std::shared_ptr<const Question>& question)
{
    const auto advice = [question] {
        QStringList choices;
        for (const Question::Reply& reply : question->replies)
            choices << Tr::tr("%1 (%2)").arg(reply.option, reply.text());
        return choices.isEmpty() ? Tr::tr("Open the file by itself, and settle it in the import settings.")
                                 : Tr::tr("Settle it with one of these: %1.").arg(listed(choices));
    };
    return {.what = question->text, .advice = advice, .file = question->file, .question = question};
}

void requireSettled(const Column& column)
{
    if (column.info.question)
        fail(errorAsking(column.info.question));
}

} // namespace twstats
