#include "models/sources/Catalog.h"

#include "models/base/Files.h"
#include "models/sources/adapters/Adapter.h"
#include "models/view/ViewFields.h"
#include "models/view/ViewFile.h"

#include <QDomDocument>

#include <QRegularExpression>
#include <algorithm>

namespace twstats {
namespace {

std::vector<QDomElement> children(const QDomElement& parent, const QString& tag)
{
    std::vector<QDomElement> elements;
    for (QDomElement child = parent.firstChildElement(tag); !child.isNull(); child = child.nextSiblingElement(tag))
        elements.push_back(child);
    return elements;
}

Name nameOf(const QDomElement& element)
{
    return {element.attribute("zh"), element.attribute("en")};
}

QDomElement withId(const QDomElement& root, const QString& tag, const QString& id)
{
    const auto elements = children(root, tag);
    const auto found =
        std::ranges::find_if(elements, [&](const QDomElement& element) { return element.attribute("id") == id; });
    return found != elements.end() ? *found : QDomElement();
}

void readColumns(const QDomElement& parent, Dataset& dataset)
{
    for (QDomElement element = parent.firstChildElement(); !element.isNull(); element = element.nextSiblingElement()) {
        if (element.tagName() == "family") {
            readColumns(element, dataset);
            continue;
        }
        const QStringList flags = element.attribute("is").split(' ');
        dataset.columns.push_back({{.id = element.attribute("id"),
                                    .name = nameOf(element),
                                    .family = nameOf(parent),
                                    .depth = element.attribute("depth").toInt(),
                                    .role = stored::named<Role>(element.attribute("role")),
                                    .isList = flags.contains("list"),
                                    .parts = element.attribute("parts").split(' ', Qt::SkipEmptyParts)},
                                   element.attribute("match").split(' ', Qt::SkipEmptyParts),
                                   flags.contains("required")});
    }
}

Dataset readDataset(const QDomElement& element, const QDomElement& root)
{
    Dataset dataset;
    dataset.id = element.attribute("id");
    dataset.section = nameOf(element.parentNode().toElement());
    dataset.name = nameOf(element);
    dataset.publisher = nameOf(withId(root, "publisher", element.attribute("publisher")));
    dataset.remark = nameOf(element.firstChildElement("remark"));
    dataset.unit = Unit::named(nameOf(element.firstChildElement("unit")));
    dataset.adapter = &adapterNamed(element.attribute("adapter"));
    dataset.practice = element.attribute("practice");
    dataset.freshDays = element.attribute("fresh-days", "1").toInt();
    dataset.portalId = element.attribute("portal");
    dataset.recordName = element.attribute("record");
    dataset.frequency = stored::named<Frequency>(element.attribute("frequency")).value_or(Frequency::None);
    dataset.kind = stored::named<Kind>(element.attribute("kind")).value_or(Kind::Unknown);
    dataset.mostPlausible = element.attribute("below").toDouble();
    dataset.madeUp = element.hasAttribute("made-up");
    for (const QDomElement& address : children(element, "address"))
        dataset.addresses << address.text();
    dataset.yearlyAddress = element.firstChildElement("yearly").text();
    dataset.firstYear = element.firstChildElement("yearly").attribute("first").toInt();
    for (const QString& set : element.attribute("columns").split(' '))
        readColumns(withId(root, "columns", set), dataset);
    for (const QString& id : element.attribute("views").split(' ', Qt::SkipEmptyParts)) {
        const QDomElement view = withId(root, "view", id);
        dataset.views.push_back({id, nameOf(view), ":/views/" + id + ".twview"});
    }
    return dataset;
}

} // namespace

const CatalogColumn* Dataset::findColumn(const QString& columnId) const
{
    const auto found = std::ranges::find(columns, columnId, [](const CatalogColumn& known) { return known.info.id; });
    return found != columns.end() ? &*found : nullptr;
}

ColumnInfo Dataset::asFigure(ColumnInfo info) const
{
    info.kind = kind;
    info.kindReason = KindReason::Catalogue;
    info.unit = unit;
    return info;
}

void failForUnknownView(const QString& viewId, const QStringList& known)
{
    fail({[viewId] { return Tr::tr("There is no view \"%1\" for this table.").arg(viewId); },
          known.isEmpty() ? Message() : [known] { return Tr::tr("Its views are: %1.").arg(listed(known)); }});
}

const ReadyView* Dataset::findView(const QString& viewId) const
{
    const auto found = std::ranges::find(views, viewId, &ReadyView::id);
    return found != views.end() ? &*found : nullptr;
}

View Dataset::view(const QString& viewId, const Source& source) const
{
    const ReadyView* ready = findView(viewId);
    if (ready == nullptr) {
        QStringList ids;
        for (const ReadyView& other : views)
            ids << other.id;
        failForUnknownView(viewId, ids);
    }
    View result = readViewFile(ready->file);
    result.source = source;
    result.origin = viewId;
    return result;
}

const std::vector<Dataset>& catalog()
{
    static const std::vector<Dataset> datasets = [] {
        QDomDocument document;
        document.setContent(readResource(":/catalog.xml"));
        const QDomElement root = document.documentElement();
        std::vector<Dataset> all;
        for (const QDomElement& section : children(root, "section")) {
            for (const QDomElement& element : children(section, "dataset"))
                all.push_back(readDataset(element, root));
        }
        return all;
    }();
    return datasets;
}

int freshDaysOf(const QString& location)
{
    const Dataset* dataset = findDataset(location);
    return dataset != nullptr ? dataset->freshDays : Dataset().freshDays;
}

bool isCatalogAddress(const QString& address)
{
    return std::ranges::any_of(catalog(), [&](const Dataset& dataset) {
        const QString yearly = QRegularExpression::escape(dataset.yearlyAddress).replace("\\{year\\}", "\\d+");
        return dataset.addresses.contains(address) ||
               address.contains(QRegularExpression(QRegularExpression::anchoredPattern(yearly)));
    });
}

const Dataset* findDataset(const QString& id)
{
    const auto found = std::ranges::find(catalog(), id, &Dataset::id);
    return found != catalog().end() ? &*found : nullptr;
}

} // namespace twstats
