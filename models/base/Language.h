#pragma once

#include <QCoreApplication>
#include <QObject>
#include <QString>

#include <functional>
#include <optional>

namespace twstats {

enum class Language { English, Chinese };

/// Safe to call from any thread.
Language currentLanguage();
/// Switches tr() and Qt's own dialogs. Call from the main thread.
void setLanguage(Language language);
Language systemLanguage();
/// "en" or "zh-TW", as on the command line and in the settings.
QString languageCode(Language language);

/// Runs `update` now and after every change of language, for as long as `context` lives.
void inEveryLanguage(QObject* context, const std::function<void()>& update);

/// The program's one translation context, so that a term has one translation wherever it appears.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(twstats)
};

/// Text that is translated when it is shown, so that a stored notice follows a change of language.
using Message = std::function<QString()>;

/// A name that comes with the data in both languages. Either stands in when the other is empty.
struct Name {
    QString chinese;
    QString english;

    static Name same(const QString& text) { return {text, text}; }
    QString in(Language language) const;
    QString text() const { return in(currentLanguage()); }
    bool isEmpty() const { return chinese.isEmpty() && english.isEmpty(); }
    bool operator==(const Name&) const = default;
};

/// Gives this thread another language while it lives, for an export in a language other than the window's.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_before;
};

/// Evaluates `message` in both languages, for the name of a computed column.
Name inBothLanguages(const Message& message);

/// "A, B" or "A、B".
QString listed(const QStringList& items);

class LanguageSignal : public QObject {
    Q_OBJECT
signals:
    void changed();
};

} // namespace twstats
