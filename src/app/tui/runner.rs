//! The event loop. cursive's own loop sleeps 30 ms when idle, and stops ticking while a key is
//! held. This one sleeps until there is an event or a deadline, and draws once for a burst of keys.

use std::cell::Cell;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use cursive::view::Nameable;
use cursive::views::stack_view::{Fullscreen, NoShadow, Transparent};
use cursive::{Cursive, CursiveRunner, Vec2, View};

use super::backend::Backend;
use super::canvas::{Canvas, CanvasView};
use super::input::{InputEvent, Mouse};
use super::terminal::{self, Outside, Terminal};
use crate::app::report::Appearance;
use crate::editor::Key;
use crate::map::grid::{Pos, Size};

/// Under a flood of input, a frame is still drawn this often.
const LONGEST_BURST: Duration = Duration::from_millis(30);
/// For a terminal that does not tell its size.
const USUAL_SIZE: Vec2 = Vec2 { x: 80, y: 24 };
const CANVAS: &str = "canvas";

/// A full-screen program. It draws itself; dialogs and menus are cursive's, on top of it.
pub(super) trait Screen: Sized + 'static {
    /// An event that no dialog or menu took.
    fn handle(&mut self, ui: &mut Ui<Self>, event: InputEvent);
    /// Called after every event, and at the deadline that it last returned.
    fn update(&mut self, ui: &mut Ui<Self>, now: Instant) -> Option<Instant>;
    fn draw(&mut self, canvas: &mut Canvas);
    /// Called before job control suspends the program, which may never be resumed.
    fn before_suspending(&mut self) {}
}

/// Something for a screen to do, from a dialog or from another thread.
pub(super) type Task<S> = Box<dyn FnOnce(&mut S, &mut Ui<S>) + Send>;

/// Why a screen ended. Whatever the reason, the terminal has been restored.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Quit,
    Signal(i32),
    Crash(String),
}

enum Wake<S> {
    Outside(Outside),
    Task(Task<S>),
    Crash(String),
}

/// Lets other threads give a screen something to do.
pub(super) struct Remote<S>(Sender<Wake<S>>);

/// The receiving end of a [`Remote`].
pub(super) struct Mailbox<S> {
    sender: Sender<Wake<S>>,
    inbox: Receiver<Wake<S>>,
}

pub(super) struct Ui<S> {
    cursive: CursiveRunner<Cursive>,
    size: Rc<Cell<Vec2>>,
    has_menu: bool,
    mailbox: Mailbox<S>,
    pub appearance: Appearance,
}

/// Runs `screen` until it quits, a signal comes, or anything panics. `rescue` can save the user's
/// work. It is called before the terminal is restored, since the terminal may be dead.
pub(super) fn run<S: Screen>(
    screen: &mut S,
    mailbox: Mailbox<S>,
    appearance: Appearance,
    rescue: impl FnOnce(&mut S, &Ending),
) -> io::Result<Ending> {
    let (outside, crashes) = (mailbox.sender.clone(), mailbox.sender.clone());
    let terminal = Terminal::take_over(move |event| _ = outside.send(Wake::Outside(event)))?;
    // A panic message is kept for later: printed now, it would vanish with the alternate screen.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| _ = crashes.send(Wake::Crash(info.to_string()))));
    let mut ui = Ui::new(mailbox, appearance);
    let served = panic::catch_unwind(AssertUnwindSafe(|| ui.serve(screen, &terminal)));
    let ending = served.unwrap_or_else(|_| Ending::Crash(ui.mailbox.crash_message()));
    panic::set_hook(usual_hook);
    rescue(screen, &ending);
    Ok(ending)
}

impl<S: Screen> Ui<S> {
    fn new(mailbox: Mailbox<S>, appearance: Appearance) -> Self {
        let size = Rc::new(Cell::new(terminal::size().unwrap_or(USUAL_SIZE)));
        let mut cursive = Cursive::new();
        // cursive's default callbacks include Ctrl-C, which would quit despite unsaved work.
        cursive.clear_all_global_callbacks();
        cursive.set_theme(super::theme::for_cursive());
        cursive.set_user_data(Vec::<Task<S>>::new());
        cursive
            .screen_mut()
            .add_layer(NoShadow(Fullscreen(Transparent(CanvasView::default().with_name(CANVAS)))));
        Self {
            cursive: cursive.into_runner(Box::new(Backend::new(appearance, Rc::clone(&size)))),
            size,
            has_menu: false,
            mailbox,
            appearance,
        }
    }

    pub fn quit(&mut self) {
        self.cursive.quit();
    }

    pub fn open(&mut self, dialog: impl View) {
        self.cursive.add_layer(dialog);
    }

    /// Whether a dialog or a menu is open, and so receives the keys.
    pub fn is_busy(&mut self) -> bool {
        self.cursive.screen().len() > 1 || self.cursive.menubar().receive_events()
    }

    pub fn menubar(&mut self) -> &mut cursive::views::Menubar {
        self.cursive.menubar()
    }

    pub fn show_menubar(&mut self) {
        self.has_menu = true;
        self.cursive.set_autohide_menu(false);
    }

    pub fn hide_menubar(&mut self) {
        self.has_menu = false;
        self.cursive.set_autohide_menu(true);
    }

    pub fn enter_menubar(&mut self) {
        self.cursive.select_menubar();
        self.cursive.on_event(cursive::event::Key::Down.into());
    }

    pub fn width(&self) -> usize {
        self.size.get().x
    }

    fn serve(&mut self, screen: &mut S, terminal: &Terminal) -> Ending {
        let mut next = self.mailbox.inbox.try_recv().ok();
        loop {
            let draw_by = Instant::now() + LONGEST_BURST;
            while let Some(wake) = next.take() {
                if let Some(ending) = self.answer(screen, terminal, wake) {
                    return ending;
                }
                if self.cursive.is_running() && Instant::now() < draw_by {
                    next = self.mailbox.inbox.try_recv().ok();
                }
            }
            let deadline = screen.update(self, Instant::now());
            if !self.cursive.is_running() {
                return Ending::Quit;
            }
            self.draw(screen);
            next = self.mailbox.wait(deadline);
        }
    }

    fn answer(&mut self, screen: &mut S, terminal: &Terminal, wake: Wake<S>) -> Option<Ending> {
        match wake {
            Wake::Outside(Outside::Signal(signal)) => return Some(Ending::Signal(signal)),
            Wake::Crash(message) => return Some(Ending::Crash(message)),
            Wake::Outside(Outside::Resize) => self.redraw(screen),
            // Errors are ignored here: the thread that reads the terminal reports if it is gone.
            Wake::Outside(Outside::Suspend) => {
                screen.before_suspending();
                // Until we have the terminal again, every frame is clipped away.
                self.size.set(Vec2::zero());
                let _ = terminal.suspend();
            }
            Wake::Outside(Outside::Resume) => {
                let _ = terminal.enter();
                self.redraw(screen);
            }
            Wake::Outside(Outside::Input(event)) => self.dispatch(screen, event),
            Wake::Task(task) => task(screen, self),
        }
        None
    }

    /// Forces a full redraw, since the terminal may have lost its contents. cursive redraws
    /// everything only when its size changes, so this draws one frame at another size, with a
    /// height of zero.
    fn redraw(&mut self, screen: &mut S) {
        let size = terminal::size().unwrap_or(USUAL_SIZE);
        let current = self.cursive.screen_size();
        self.size.set(Vec2::new(current.x + 1, 0));
        self.draw(screen);
        self.size.set(size);
    }

    fn dispatch(&mut self, screen: &mut S, event: InputEvent) {
        let wants_out = matches!(event, InputEvent::Key(Key::Ctrl('c' | 'q')));
        if wants_out && self.cursive.menubar().receive_events() {
            self.cursive.on_event(cursive::event::Key::Esc.into());
        }
        if wants_out && self.cursive.screen().len() > 1 {
            self.forward(screen, cursive::event::Key::Esc.into());
        }
        let on_menubar =
            self.has_menu && matches!(event, InputEvent::Mouse(Mouse::Press, Pos { y: 0, .. }));
        if self.is_busy() || on_menubar {
            if let Some(event) = event.for_cursive() {
                self.forward(screen, event);
            }
        } else if let InputEvent::Mouse(kind, pos) = event {
            let below_menu = Pos::new(pos.x, pos.y.saturating_sub(self.has_menu.into()));
            screen.handle(self, InputEvent::Mouse(kind, below_menu));
        } else {
            screen.handle(self, event);
        }
    }

    /// Gives `event` to cursive, and runs any task that it posts before the next key is handled.
    fn forward(&mut self, screen: &mut S, event: cursive::event::Event) {
        // A dialog that has not been drawn yet has not been laid out either.
        self.cursive.refresh();
        self.cursive.on_event(event);
        for task in self.cursive.with_user_data(std::mem::take::<Vec<Task<S>>>).unwrap_or_default()
        {
            task(screen, self);
        }
    }

    fn draw(&mut self, screen: &mut S) {
        let size = super::backend::layout_size(self.size.get());
        let size = Size::new(size.x, size.y - usize::from(self.has_menu));
        let appearance = self.appearance;
        self.cursive.call_on_name(CANVAS, |view: &mut CanvasView| {
            screen.draw(view.blank(size, appearance))
        });
        self.cursive.refresh();
    }
}

/// Queues a task from a dialog's or a menu's callback, which cannot reach the screen itself.
pub(super) fn post<S: Screen>(cursive: &mut Cursive, task: Task<S>) {
    cursive.with_user_data(|tasks: &mut Vec<Task<S>>| tasks.push(task));
}

impl<S> Mailbox<S> {
    pub fn new() -> Self {
        let (sender, inbox) = mpsc::channel();
        Self { sender, inbox }
    }

    pub fn remote(&self) -> Remote<S> {
        Remote(self.sender.clone())
    }

    /// `None` if the deadline passes first.
    fn wait(&self, deadline: Option<Instant>) -> Option<Wake<S>> {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        self.inbox.recv_timeout(left.unwrap_or(Duration::MAX)).ok()
    }

    /// What the panic hook has sent.
    fn crash_message(&self) -> String {
        for wake in self.inbox.try_iter() {
            if let Wake::Crash(message) = wake {
                return message;
            }
        }
        String::new()
    }
}

impl<S> Remote<S> {
    pub fn send(&self, task: impl FnOnce(&mut S, &mut Ui<S>) + Send + 'static) {
        let _ = self.0.send(Wake::Task(Box::new(task)));
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
    const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

    /// A screen that panics when it is drawn.
    struct Faulty;

    impl Screen for Faulty {
        fn handle(&mut self, _: &mut Ui<Self>, _: InputEvent) {}

        fn update(&mut self, _: &mut Ui<Self>, _: Instant) -> Option<Instant> {
            None
        }

        fn draw(&mut self, _: &mut Canvas) {
            panic!("a fault in drawing");
        }
    }

    /// Runs itself again on a pseudo-terminal, since no input can make the program panic.
    #[test]
    fn a_panic_rescues_first_then_restores_the_terminal_and_keeps_its_message() {
        if std::env::var_os("ON_A_PTY").is_some() {
            let look = Appearance { color: true, unicode: true };
            let ending = run(&mut Faulty, Mailbox::new(), look, |_, _| print!("rescued"));
            println!("{ending:?}");
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_rescues_first"]);
        command.env("ON_A_PTY", "1");

        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(child.wait().unwrap().success());

        let in_order =
            [ENTER_ALTERNATE_SCREEN, "rescued", LEAVE_ALTERNATE_SCREEN, "a fault in drawing"];
        let offsets = in_order.map(|text| output.find(text));
        assert!(!offsets.contains(&None) && offsets.is_sorted(), "{offsets:?} in {output:?}");
        let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "the terminal is still raw: {modes}");
    }
}
