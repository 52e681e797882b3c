#include "models/sources/ImportChoices.h"

#include "models/engine/Question.h"
#include "models/sources/FileNames.h"

namespace twstats {

void attachQuestions(ReadTable& file, const SourceFile& source)
{
    for (const Doubt& doubt : file.report.doubts) {
        auto question = std::make_shared<Question>(Question{.text = doubt.question, .file = source.name()});
        for (const Doubt::Answer& answer : doubt.answers) {
            const auto choose = [choice = answer.choice](ReadOptions& options) {
                options = options.overruledBy(choice);
            };
            question->replies.push_back({answer.text, answer.option, [choose, location = source.location](View& view) {
                                             changeOptions(view, location, choose);
                                         }});
        }
        for (Column& column : file.table.columns) {
            if (!column.info.question && (doubt.columns.isEmpty() || doubt.columns.contains(column.info.id)))
                column.info.question = question;
        }
    }
}

void changeOptions(View& view, const QString& location, const std::function<void(ReadOptions&)>& change)
{
    for (Source* source : view.sources()) {
        const auto listed = attempt([&] { return filesOf(*source); });
        if (listed && !source->locations().contains(location) &&
            std::ranges::count(*listed, location, &SourceFile::location) > 0)
            source->files = *listed;
        for (SourceFile& file : source->files) {
            if (file.location == location)
                change(file.options);
        }
    }
}

} // namespace twstats
