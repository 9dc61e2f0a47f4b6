// WebAssembly's garbage collection crashes iOS 18, so Pyodide does without it when the user agent names an
// iPhone or an iPad (but not from its release 314.0.8 on). An iPad has a Mac's user agent, and so does an
// iPhone that asks for desktop sites. In a worker, though, the platform still names the real device.
Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} ${navigator.platform}` });
