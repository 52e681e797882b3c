#include "views/panels/StatusBar.h"

#include "models/session/Caption.h"
#include "views/widgets/Widgets.h"

#include <QHBoxLayout>

namespace twstats {
namespace {

const QDateTime& timeOf(const LoadedFile& file)
{
    return file.isDownloaded() ? file.copy.fetched : file.modified;
}

/// Of the oldest download, or else of the file that changed last.
QString dateOf(const Loaded& source)
{
    if (source.isMadeUp())
        return Tr::tr("Made-up data");
    const LoadedFile& loaded = *std::ranges::min_element(source.files, {}, [](const LoadedFile& file) {
        const qint64 seconds = timeOf(file).toSecsSinceEpoch();
        return std::pair(!file.isDownloaded(), file.isDownloaded() ? seconds : -seconds);
    });
    const QDateTime& time = timeOf(loaded);
    const QString when = time.date() == QDate::currentDate() ? Tr::tr("today %1").arg(time.toString("HH:mm"))
                                                             : time.date().toString(Qt::ISODate);
    if (!loaded.isDownloaded())
        return Tr::tr("File changed %1").arg(when);
    return (source.mirror.isEmpty() ? Tr::tr("Downloaded %1") : Tr::tr("Downloaded from a mirror %1")).arg(when);
}

} // namespace

StatusBar::StatusBar(Session& session, Jobs& exports)
    : m_session(session), m_exports(exports), m_rows(plainLabel("rowCount")), m_message(plainLabel("status")),
      m_date(plainLabel("date")), m_busy(new QWidget), m_activity(plainLabel("activity")), m_progress(new QProgressBar)
{
    setSizeGripEnabled(false);
    m_rows->setContentsMargins(10, 0, 14, 0);
    m_date->setContentsMargins(0, 0, 10, 0);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 10);
    auto* busy = new QHBoxLayout(m_busy);
    busy->setContentsMargins(0, 0, 10, 0);
    busy->addWidget(m_activity);
    busy->addWidget(m_progress);
    QPushButton* cancel = makeButton(
        "cancel", [] { return Tr::tr("Cancel"); },
        [this] {
            m_session.cancel();
            m_exports.cancel();
        });
    cancel->setProperty("role", "link");
    busy->addWidget(cancel);
    addWidget(m_rows);
    addWidget(m_message, 1);
    addPermanentWidget(m_busy);
    addPermanentWidget(m_date);
    m_busy->hide();

    // Work that ends before the first poll never flashes a bar.
    m_poll.setInterval(80);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showProgress);
    for (const Jobs* jobs : {&session.jobs(), &std::as_const(exports)}) {
        connect(jobs, &Jobs::busyChanged, this, [this, jobs] {
            if (jobs->isBusy())
                m_poll.start();
            else
                showProgress();
        });
    }
    connect(&session, &Session::answered, this, &StatusBar::showAnswer);
    connect(&session, &Session::refreshFailed, this, [this](const Error& error) {
        m_date->setText(Tr::tr("%1 (%2)").arg(dateOf(*m_session.answer()->loaded), Tr::tr("could not be refreshed")));
        m_date->setToolTip(toolTipText(error.text()));
    });
}

void StatusBar::showAnswer()
{
    const Answer& answer = *m_session.answer();
    m_rows->setText(answer.outcome.error ? QString() : rowCountOf(answer));
    m_date->setText(dateOf(*answer.loaded));
    m_date->setToolTip({});
}

void StatusBar::showProgress()
{
    const Progress* progress = m_exports.isBusy() ? m_exports.progress() : m_session.jobs().progress();
    m_busy->setVisible(progress != nullptr);
    if (progress == nullptr)
        return m_poll.stop();
    m_activity->setText(progress->isDownloading() ? Tr::tr("Downloading…") : Tr::tr("Working…"));
    m_progress->setRange(0, progress->percent() < 0 ? 0 : 100);
    m_progress->setValue(progress->percent());
}

} // namespace twstats
