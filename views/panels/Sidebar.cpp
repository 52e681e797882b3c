#include "views/panels/Sidebar.h"

#include "models/session/Caption.h"
#include "models/session/ReadyQuestions.h"

namespace twstats {

using Look = PanelList::Entry::Look;

Sidebar::Sidebar(Session& session, Preferences& preferences)
    : PanelList("sidebar"), m_session(session), m_preferences(preferences)
{
    connect(&session, &Session::answered, this, [this] {
        const Loaded& loaded = *m_session.answer()->loaded;
        Source source = loaded.source;
        if (!loaded.listings.empty() && source.files.size() == 1 && !loaded.files.front().belongsToView)
            source.files.front().credit.title = loaded.files.front().source.credit.title;
        if (findDataset(source.soleLocation()) == nullptr)
            m_preferences.keep(source);
        refill();
    });
    inEveryLanguage(this, [this] {
        setAccessibleName(Tr::tr("Datasets and questions"));
        refill();
    });
}

void Sidebar::visit(const Source& source, const QString& firstView)
{
    std::optional<View> last = m_preferences.lastViewOf(source);
    if (!last)
        return m_session.open(source, firstView);
    last->calendar = m_session.view().calendar;
    m_session.returnTo(*last);
}

void Sidebar::ask(View question)
{
    // What the user has said about the table holds for every question.
    question.calendar = m_session.view().calendar;
    question.kinds = m_session.view().kinds;
    m_session.open(question);
}

void Sidebar::addQuestions(const Source& source, std::vector<Entry>& entries)
{
    const AnswerPtr& answer = m_session.answer();
    if (!answer || answer->view.source.locations() != source.locations())
        return;
    const QString asked = asksReadyQuestion(*answer) ? answer->view.origin : QString();
    for (const ReadyQuestion& view : readyQuestions(*answer->loaded))
        entries.push_back(
            {view.name.text(), Look::Plain, [this, ready = view.view] { ask(ready); }, view.id == asked, 1});
    entries.push_back(
        {Tr::tr("All rows"), Look::Plain, [this, all = View{answer->view.source}] { ask(all); },
         answer->view ==
             View{.source = answer->view.source, .kinds = answer->view.kinds, .calendar = answer->view.calendar},
         1});
}

void Sidebar::addMyData(std::vector<Entry>& entries)
{
    const AnswerPtr& answer = m_session.answer();
    const Source open = answer ? answer->view.source : Source();
    entries.push_back({Tr::tr("My data"), Look::Heading});
    entries.push_back({Tr::tr("Search data.gov.tw…"), Look::Plain,
                       [this] { m_session.open(Source::at(portalCatalogId)); },
                       open.soleLocation() == portalCatalogId});
    entries.push_back({Tr::tr("Open a file…"), Look::Plain, [this] { emit fileWanted(); }});
    entries.push_back({Tr::tr("Open a folder…"), Look::Plain, [this] { emit folderWanted(); }});
    entries.push_back({Tr::tr("Open a link…"), Look::Plain, [this] { emit linkWanted(); }});
    for (const Source& source : m_preferences.myData()) {
        const bool isOpen = source.locations() == open.locations();
        const QString& title = source.files.front().credit.title;
        entries.push_back({.text = title.isEmpty() ? source.name() : title,
                           .look = isOpen ? Look::Strong : Look::Plain,
                           .act = [this, source] { visit(source, {}); },
                           .remove = [this, source] { emit removalWanted(source); }});
        addQuestions(source, entries);
    }
}

void Sidebar::refill()
{
    const QString open = m_session.answer() ? m_session.answer()->view.source.soleLocation() : QString();
    std::vector<Entry> entries;
    Name section;
    bool hasMyData = false;
    for (const Dataset& dataset : catalog()) {
        if (dataset.section.isEmpty())
            continue;
        if (dataset.madeUp && !std::exchange(hasMyData, true))
            addMyData(entries);
        if (std::exchange(section, dataset.section) != dataset.section)
            entries.push_back({section.text(), Look::Heading});
        entries.push_back({dataset.name.text(), dataset.id == open ? Look::Strong : Look::Plain,
                           [this, &dataset] { visit(Source::at(dataset.id), dataset.views.front().id); }});
        addQuestions(Source::at(dataset.id), entries);
    }
    setEntries(std::move(entries));
}

} // namespace twstats
