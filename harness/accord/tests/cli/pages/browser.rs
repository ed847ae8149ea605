//! A headless Chromium, driven through its DevTools protocol over a pipe. Any error that a page
//! logs or throws fails the test.

use crate::sandbox::{Ran, Sandbox};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

const OPTIONS: &str = "--headless --remote-debugging-pipe --user-data-dir=profile --disable-gpu --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-dev-shm-usage";
/// Chromium reads commands from file 3 and answers on file 4. The limit ends a test that hangs.
const LAUNCH: &str = r#"exec timeout 600 chromium "$@" 3<&0 4>&1 </dev/null >chromium.log 2>&1"#;
/// In scripts, the elements that a selector matches and that a reader can see.
const SEEN: &str = "const seen = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());";

pub const DESKTOP: (u32, u32) = (1280, 900);
pub const PHONE: (u32, u32) = (360, 740);

pub struct Browser {
    chromium: Child,
    answers: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    is_loaded: bool,
    sandbox: Sandbox,
}

impl Browser {
    pub fn showing(page: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("page.html", page);
        let is_root = Ran::of(sandbox.program("id").arg("-u")).stdout.trim() == "0";
        let mut launch = sandbox.program("sh");
        launch.args(["-c", LAUNCH, "sh"]).args(OPTIONS.split_whitespace());
        launch.args(is_root.then_some("--no-sandbox"));
        let mut chromium = launch.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(chromium.stdout.take().unwrap());
        let mut browser =
            Self { chromium, answers, session: None, calls: 0, is_loaded: false, sandbox };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.resize(DESKTOP).load("");
        browser
    }

    fn receive(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.answers.read_until(0, &mut bytes).unwrap();
        assert!(bytes.pop().is_some(), "Chromium ended: {}", self.sandbox.read("chromium.log"));
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        let is_error = message["method"] == "Runtime.exceptionThrown"
            || message["params"]["entry"]["level"] == "error";
        assert!(!is_error, "{message:#}");
        self.is_loaded |= message["method"] == "Page.loadEventFired";
        message
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut command = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            command["sessionId"] = session.clone();
        }
        self.chromium.stdin.as_ref().unwrap().write_all(format!("{command}\0").as_bytes()).unwrap();
        loop {
            let mut message = self.receive();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    /// Opens the page afresh, as from a link that someone sent. `fragment` has its `#`.
    pub fn load(&mut self, fragment: &str) -> &mut Self {
        // With another query, the browser cannot just move within the page that it has.
        let url =
            format!("file://{}?{}{fragment}", self.sandbox.path("page.html").display(), self.calls);
        self.is_loaded = false;
        self.call("Page.navigate", json!({"url": url}));
        while !self.is_loaded {
            self.receive();
        }
        self
    }

    pub fn resize(&mut self, (width, height): (u32, u32)) -> &mut Self {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self
    }

    /// The value of an expression, in which `seen(selector)` gives the visible elements.
    #[track_caller]
    pub fn eval(&mut self, expression: &str) -> Value {
        let expression = format!("{{ {SEEN} {expression} }}");
        let options =
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.call("Runtime.evaluate", options);
        assert!(answer["exceptionDetails"].is_null(), "{expression}: {answer:#}");
        answer["result"]["value"].take()
    }

    /// Waits until what the last action changed is drawn.
    fn settle(&mut self) -> &mut Self {
        self.eval("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
        self
    }

    /// The text of each visible element that `selector` matches, on one line.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let texts = format!(
            r"seen({}).map((it) => it.innerText.replace(/\s+/g, ' ').trim())",
            json!(selector)
        );
        serde_json::from_value(self.eval(&texts)).unwrap()
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, selector: &str, wanted: &str) -> &mut Self {
        let text = self.text(selector);
        assert!(text.contains(wanted), "no `{wanted}` in {selector}:\n{text}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, selector: &str) -> &mut Self {
        assert_eq!(self.texts(selector), [""; 0], "{selector}");
        self
    }

    /// The ids of the programs that are listed.
    pub fn programs(&mut self) -> Vec<String> {
        self.texts(".program > summary > code")
    }

    pub fn sorted_programs(&mut self) -> Vec<String> {
        let mut ids = self.programs();
        ids.sort();
        ids
    }

    /// Checks that the top of the first match is what a reader sees at its place.
    #[track_caller]
    pub fn has_on_screen(&mut self, selector: &str) -> &mut Self {
        let test = format!(
            "const [it] = seen({}), box = it.getBoundingClientRect();
             it.contains(document.elementFromPoint(box.x + 20, box.y + 8))",
            json!(selector)
        );
        assert_eq!(self.eval(&test), true, "{selector}");
        self
    }

    pub fn fragment(&mut self) -> String {
        self.eval("location.hash").as_str().unwrap().to_owned()
    }

    /// Clicks with the mouse on the first visible element that matches and has the text.
    #[track_caller]
    pub fn click(&mut self, selector: &str, text: &str) -> &mut Self {
        let (selector, text) = (json!(selector), json!(text));
        let place = self.eval(&format!(
            "const it = seen({selector}).find((it) => it.innerText.includes({text}));
             it.scrollIntoView({{block: 'center'}});
             const box = it.getClientRects()[0];
             [box.x + 4, box.y + 6]"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
        self.settle()
    }

    pub fn open(&mut self, id: &str) -> &mut Self {
        self.click(".program > summary > code", id)
    }

    /// `Tab` or `Enter`.
    pub fn press(&mut self, key: &str) -> &mut Self {
        let (code, text) = if key == "Tab" { (9, "") } else { (13, "\r") };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text});
            self.call("Input.dispatchKeyEvent", event);
        }
        self.settle()
    }

    /// Types where the focus is.
    pub fn write(&mut self, text: &str) -> &mut Self {
        self.call("Input.insertText", json!({"text": text}));
        self.settle()
    }

    /// Types over what the search box has.
    pub fn search(&mut self, text: &str) -> &mut Self {
        self.eval("search.focus(); search.select()");
        self.write(text)
    }

    /// Picks the option of a menu whose text starts with `label`.
    #[track_caller]
    pub fn choose(&mut self, menu: &str, label: &str) -> &mut Self {
        self.pick(menu, &format!("it.text.startsWith({})", json!(label)))
    }

    #[track_caller]
    pub fn choose_value(&mut self, menu: &str, value: &str) -> &mut Self {
        self.pick(menu, &format!("it.value === {}", json!(value)))
    }

    #[track_caller]
    fn pick(&mut self, menu: &str, test: &str) -> &mut Self {
        self.eval(&format!(
            "const [menu] = seen('select[name={menu}]');
             menu.value = [...menu.options].find((it) => {test}).value;
             menu.dispatchEvent(new Event('input'))"
        ));
        self.settle()
    }

    /// Back for -1, and Forward for 1.
    pub fn go(&mut self, steps: i32) -> &mut Self {
        self.eval(&format!("new Promise((done) => {{ addEventListener('popstate', () => done(), {{once: true}}); history.go({steps}); }})"));
        self.settle()
    }

    /// Checks that nothing is cut off at the side, and nothing floats over the content.
    #[track_caller]
    pub fn fits(&mut self) -> &mut Self {
        let overflow = self
            .eval("document.documentElement.scrollWidth - document.documentElement.clientWidth");
        assert_eq!(overflow, 0);
        let floats = "seen('body *').filter((it) => /sticky|fixed/.test(getComputedStyle(it).position)).length";
        assert_eq!(self.eval(floats), 0);
        self
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe closes.
    fn drop(&mut self) {
        drop(self.chromium.stdin.take());
        let _ = std::io::copy(&mut self.answers, &mut std::io::sink());
        let _ = self.chromium.wait();
    }
}
