#include "models/session/Jobs.h"

namespace twstats {

Jobs::~Jobs()
{
    if (m_progress)
        m_progress->cancel();
    m_threads.waitForDone();
}

void Jobs::cancel()
{
    if (const auto progress = std::exchange(m_progress, nullptr)) {
        progress->cancel();
        emit busyChanged();
    }
}

} // namespace twstats
