#include "models/base/Language.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <utility>

namespace twstats {
namespace {

std::atomic<Language> programLanguage{Language::English};
thread_local std::optional<Language> threadLanguage;

/// Stays installed and answers in the asking thread's language, which a swap of translators could not do.
class Translator : public QTranslator {
public:
    explicit Translator(QObject* parent) : QTranslator(parent)
    {
        // A missing file only leaves its texts in English.
        std::ignore = m_english.load(":/translations/twstats_en.qm");
        std::ignore = m_chinese.load(":/translations/twstats_zh_TW.qm");
        std::ignore = m_chineseQt.load("qtbase_zh_TW", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        if (currentLanguage() == Language::English)
            return m_english.translate(context, source, comment, count);
        const QString own = m_chinese.translate(context, source, comment, count);
        return own.isNull() ? m_chineseQt.translate(context, source, comment, count) : own;
    }

private:
    QTranslator m_english;
    QTranslator m_chinese;
    QTranslator m_chineseQt;
};

LanguageSignal& languageSignal()
{
    static LanguageSignal signal;
    return signal;
}

} // namespace

Language currentLanguage()
{
    return threadLanguage.value_or(programLanguage.load());
}

void setLanguage(Language language)
{
    // Only once, because neither is safe while other threads translate. Both languages write numbers alike.
    [[maybe_unused]] static const bool isInstalled = [] {
        QLocale::setDefault(QLocale("en_US"));
        return QCoreApplication::installTranslator(new Translator(QCoreApplication::instance()));
    }();
    programLanguage = language;
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(QCoreApplication::instance(), &change);
    emit languageSignal().changed();
}

Language systemLanguage()
{
    return QLocale::system().uiLanguages().value(0).startsWith("zh") ? Language::Chinese : Language::English;
}

QString languageCode(Language language)
{
    return language == Language::Chinese ? "zh-TW" : "en";
}

void inEveryLanguage(QObject* context, const std::function<void()>& update)
{
    update();
    QObject::connect(&languageSignal(), &LanguageSignal::changed, context, update);
}

QString Name::in(Language language) const
{
    return (language == Language::Chinese && !chinese.isEmpty()) || english.isEmpty() ? chinese : english;
}

LanguageScope::LanguageScope(Language language) : m_before(std::exchange(threadLanguage, language)) {}

LanguageScope::~LanguageScope()
{
    threadLanguage = m_before;
}

Name inBothLanguages(const Message& message)
{
    const auto in = [&](Language language) {
        const LanguageScope scope(language);
        return message();
    };
    return {in(Language::Chinese), in(Language::English)};
}

QString listed(const QStringList& items)
{
    return items.join(Tr::tr(", ", "between the items of a list"));
}

} // namespace twstats
