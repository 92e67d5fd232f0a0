#pragma once

// For callers that do not include this themselves yet.
#include "core/toml/toml_habits.h"
