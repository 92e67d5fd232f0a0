#pragma once

#include <QElapsedTimer>

#include <string_view>

namespace clab {

/// The work was called off from outside: by Ctrl-C, or by a reader that closed its pipe.
struct Interruption {
    int status; // as shells report that signal
};

/// For as long as it lives, Ctrl-C ends the work at its next report, so that no half-written file stays behind.
/// Work that takes more than a second shows its progress, if standard error is a terminal.
class Progress {
public:
    /// Rows that go to the same terminal show progress enough.
    explicit Progress(bool writesToOutput = false);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Throws Interruption.
    void report(double share);

private:
    bool m_shown;
    QElapsedTimer m_clock;
    qint64 m_reported = 0;
};

/// Throws Interruption if the reader has gone, and WorkError for any other fault.
void writeToOutput(std::string_view text);

} // namespace clab
