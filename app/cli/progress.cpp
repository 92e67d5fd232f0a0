#include "app/cli/progress.h"

#include "core/support/errors.h"
#include "core/support/language.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace clab {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int number) {
    caughtSignal = number;
    std::signal(number, SIG_DFL); // a second one ends the program at once
}

bool isTerminal(std::FILE* stream) {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

} // namespace

Progress::Progress(bool writesToOutput) : m_shown(isTerminal(stderr) && !(writesToOutput && isTerminal(stdout))) {
    m_clock.start();
    std::signal(SIGINT, noteSignal);
    std::signal(SIGTERM, noteSignal);
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

Progress::~Progress() {
    if (m_reported > 0)
        std::fprintf(stderr, "\r%60s\r", "");
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
}

void Progress::report(double share) {
    if (caughtSignal != 0)
        throw Interruption{128 + caughtSignal};
    if (!m_shown || m_clock.elapsed() < std::max<qint64>(1000, m_reported + 200))
        return;
    m_reported = m_clock.elapsed();
    const double left = static_cast<double>(m_reported) / 1000 * (1 - share) / std::max(share, 1e-12);
    const std::string line = say("%1 % done, about %2 s left", {std::to_string(static_cast<int>(100 * share)),
                                                                std::to_string(static_cast<long long>(left) + 1)});
    std::fprintf(stderr, "\r%-60s", line.c_str());
}

void writeToOutput(std::string_view text) {
    constexpr int brokenPipe = 128 + 13;
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return;
    if (errno == EPIPE || caughtSignal != 0)
        throw Interruption{errno == EPIPE ? brokenPipe : 128 + caughtSignal};
    throw WorkError(Message("cannot write to standard output: %1", {std::strerror(errno)}));
}

} // namespace clab
