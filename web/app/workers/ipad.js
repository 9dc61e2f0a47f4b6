// WebAssembly's garbage collection crashes iOS 18, so Pyodide does without it on iPhones and iPads (but
// not from its release 314.0.8 on). An iPad calls itself a Mac, and Pyodide tells the two apart by
// maxTouchPoints, which a worker doesn't have. So the page sends that number as the worker's name.
Object.assign(navigator, { maxTouchPoints: Number(self.name) });
