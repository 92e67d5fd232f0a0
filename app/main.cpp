#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/qml_plugins.h"

int main(int argc, char** argv) {
    const clab::Console console;
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words.append(QString::fromLocal8Bit(argv[i]));
    return clab::execute(words);
}
