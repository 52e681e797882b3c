#include "models/sources/ImportChoices.h"

#include "models/base/Files.h"
#include "models/engine/Question.h"
#include "models/sources/FileNames.h"
#include "models/sources/net/Portal.h"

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
    const auto namesIt = [&](const Source* source) { return source->locations().contains(location); };
    const bool isBehindLink = isAddress(location) && std::ranges::none_of(view.sources(), namesIt);
    for (Source* source : view.sources()) {
        const auto listed = attempt([&] { return filesOf(*source); });
        if (listed && !source->locations().contains(location) &&
            std::ranges::contains(*listed, location, &SourceFile::location))
            source->files = *listed;
        for (SourceFile& file : source->files) {
            if (file.location == location || (isBehindLink && !portalIdIn(file.location).isEmpty()))
                change(file.options);
        }
    }
}

} // namespace twstats
