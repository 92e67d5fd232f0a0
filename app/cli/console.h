#pragma once

namespace clab {

/// For as long as it lives, a console of Windows shows UTF-8. Terminals elsewhere need no telling.
class Console {
public:
    Console();
    ~Console(); // NOLINT(performance-trivially-destructible): it is not, on Windows
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Closes the console that Windows opens for a double click, but not a shell's. The program is a console program,
    /// because a shell neither waits for any other kind nor shows what it prints.
    static void closeIfOwn();

private:
    [[maybe_unused]] unsigned m_codePage = 0;
};

} // namespace clab
