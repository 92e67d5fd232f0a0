#include "app/cli/console.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace clab {

#ifdef _WIN32

Console::Console() : m_codePage(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
}

Console::~Console() {
    SetConsoleOutputCP(m_codePage); // the shell goes on with it
}

void Console::closeIfOwn() {
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1)
        FreeConsole();
}

#else

Console::Console() = default;
Console::~Console() = default;
void Console::closeIfOwn() {}

#endif

} // namespace clab
