#pragma once

#include "app/cli/arguments.h"
#include "core/experiment/experiment.h"

namespace clab {

/// The options that every command with an experiment takes.
inline const QStringList setupOptions{"preset=", "set=", "change=", "save="};

/// What a bare model name stands for.
enum class BareModel : std::uint8_t { Defaults, Showcase };

struct Setup {
    Experiment original; // the model, preset or file
    Experiment edited;   // with --set and --change
};

/// Throws InputError.
Setup readSetup(const Arguments& arguments, BareModel bareModel);

/// Carries out --save, if it is given. Throws WorkError.
void saveSetup(const Arguments& arguments, const Setup& setup);

} // namespace clab
