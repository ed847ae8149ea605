//! Makes anything smaller while it still passes a test. It knows nothing of programs or compilers.
//!
//! A [`Problem`] says how a thing is edited, measured and tested. A [`Search`] tries the edits on several
//! threads, and keeps the smallest thing that passes.

use std::collections::HashSet;
use std::hash::Hash;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub trait Problem: Sync + Sized {
    type Candidate: Send + Sync;
    /// What the test learns of a candidate that passes.
    type Proof: Send + Sync;
    /// It must keep its meaning, at least roughly, while other edits are made.
    type Edit: Clone + Eq + Hash + Send;
    /// Which edits a round tries.
    type Pass: Copy + Sync;
    type Size: Ord + Send + Sync;
    type Error: Send;

    fn size(candidate: &Self::Candidate) -> Self::Size;
    /// A text that has failed the test is not tested again.
    fn text(candidate: &Self::Candidate) -> String;
    fn next_edit(
        &self,
        pass: Self::Pass,
        best: &Best<Self>,
        is_untried: &dyn Fn(&Self::Edit) -> bool,
    ) -> Option<Self::Edit>;
    /// `None` if the result is not worth a test. A search on one thread gives one edit at a time.
    fn apply(
        &self,
        pass: Self::Pass,
        parent: &Best<Self>,
        edits: &[Self::Edit],
    ) -> Option<Self::Candidate>;
    /// A proof for each that passes.
    fn test(&self, batch: &[Trial<Self>]) -> Result<Vec<Option<Self::Proof>>, Self::Error>;

    fn batch_size(&self) -> usize {
        1
    }

    /// Called after each trial.
    fn report(
        &self,
        _best: &Self::Candidate,
        _is_new: bool,
        _trials: usize,
    ) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// A candidate that has passed the test.
pub struct Best<P: Problem> {
    pub candidate: P::Candidate,
    pub proof: P::Proof,
    pub size: P::Size,
}

impl<P: Problem> Best<P> {
    fn new(candidate: P::Candidate, proof: P::Proof) -> Arc<Self> {
        Arc::new(Self { size: P::size(&candidate), candidate, proof })
    }
}

pub struct Trial<P: Problem> {
    pub candidate: P::Candidate,
    pub parent: Arc<Best<P>>,
    edits: Vec<P::Edit>,
    digest: blake3::Hash,
}

struct State<P: Problem> {
    best: Arc<Best<P>>,
    /// In this round: those that failed, and those that a thread is trying.
    tried: HashSet<P::Edit>,
    /// Those that passed, though perhaps on a candidate that another thread has since replaced.
    passed: HashSet<P::Edit>,
    /// Candidates that threads are making or testing.
    under_way: usize,
    failed: HashSet<blake3::Hash>,
    trials: usize,
    error: Option<P::Error>,
}

impl<P: Problem> State<P> {
    fn next_edit(&mut self, problem: &P, pass: P::Pass) -> Option<P::Edit> {
        let edit = problem.next_edit(pass, &self.best, &|edit| !self.tried.contains(edit))?;
        self.tried.insert(edit.clone());
        Some(edit)
    }

    fn offer_again(&mut self, edits: &[P::Edit]) {
        edits.iter().for_each(|edit| _ = self.tried.remove(edit));
    }

    /// Of edits that came to nothing together, the last is to blame.
    fn blame(&mut self, edits: &[P::Edit]) {
        self.offer_again(&edits[..edits.len().saturating_sub(1)]);
    }
}

pub struct Search<P: Problem> {
    problem: P,
    jobs: usize,
    deadline: Option<Instant>,
    state: Mutex<State<P>>,
    changed: Condvar,
}

impl<P: Problem> Search<P> {
    pub fn new(
        problem: P,
        start: P::Candidate,
        proof: P::Proof,
        jobs: usize,
        deadline: Option<Instant>,
    ) -> Self {
        let (best, (tried, passed, failed)) = (Best::new(start, proof), Default::default());
        let state = State { best, tried, passed, under_way: 0, failed, trials: 0, error: None };
        Self { problem, jobs, deadline, state: Mutex::new(state), changed: Condvar::new() }
    }

    fn state(&self) -> MutexGuard<'_, State<P>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub fn best(&self) -> Arc<Best<P>> {
        self.state().best.clone()
    }

    pub fn trials(&self) -> usize {
        self.state().trials
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Tries every edit of `pass` once, and says whether any helped.
    pub fn round(&self, pass: P::Pass) -> Result<bool, P::Error> {
        let start = self.best();
        self.state().tried.clear();
        self.state().passed.clear();
        std::thread::scope(|threads| {
            for _ in 0..self.jobs {
                threads.spawn(|| self.work(pass));
            }
        });
        let error = self.state().error.take();
        error.map_or(Ok(self.best().size < start.size), Err)
    }

    /// Tries one candidate between rounds, and says whether it became the best.
    pub fn attempt(&self, candidate: P::Candidate) -> Result<bool, P::Error> {
        let start = self.best();
        if let Some(trial) = self.trial(candidate, start.clone(), &[]) {
            self.test(vec![trial])?;
        }
        Ok(self.best().size < start.size)
    }

    fn work(&self, pass: P::Pass) {
        loop {
            let batch = self.gather(pass);
            let count = batch.len();
            if count == 0 {
                return;
            }
            let (error, mut state) = (self.test(batch).err(), self.state());
            state.error = state.error.take().or(error);
            state.under_way -= count;
            self.changed.notify_all();
        }
    }

    /// The next batch, which is empty when the round is over.
    fn gather(&self, pass: P::Pass) -> Vec<Trial<P>> {
        let (mut batch, mut state) = (Vec::new(), self.state());
        while batch.len() < self.problem.batch_size()
            && state.error.is_none()
            && !self.is_out_of_time()
        {
            let Some(edit) = state.next_edit(&self.problem, pass) else {
                if state.under_way == 0 || !batch.is_empty() {
                    break;
                }
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            // One that has passed before needs no trial to itself.
            let second = state.passed.remove(&edit).then(|| state.next_edit(&self.problem, pass));
            let edits = Vec::from_iter([edit].into_iter().chain(second.flatten()));
            let parent = state.best.clone();
            state.under_way += 1;
            drop(state);
            let candidate = self.problem.apply(pass, &parent, &edits);
            let trial = candidate.and_then(|candidate| self.trial(candidate, parent, &edits));
            state = self.state();
            if trial.is_none() {
                state.blame(&edits);
                state.under_way -= 1;
                self.changed.notify_all();
            }
            batch.extend(trial);
        }
        batch
    }

    /// `None` if no test of it could help.
    fn trial(
        &self,
        candidate: P::Candidate,
        parent: Arc<Best<P>>,
        edits: &[P::Edit],
    ) -> Option<Trial<P>> {
        let is_smaller = P::size(&candidate) < parent.size;
        let digest = is_smaller.then(|| blake3::hash(P::text(&candidate).as_bytes()))?;
        let is_new = !self.state().failed.contains(&digest);
        is_new.then(|| Trial { candidate, parent, edits: edits.into(), digest })
    }

    fn test(&self, batch: Vec<Trial<P>>) -> Result<(), P::Error> {
        let (proofs, mut state) = (self.problem.test(&batch)?, self.state());
        let mut any_passed = false;
        for (Trial { candidate, edits, digest, .. }, proof) in batch.into_iter().zip(proofs) {
            let passing = proof.map(|proof| Best::<P>::new(candidate, proof));
            match passing {
                Some(_) if self.jobs > 1 => state.passed.extend(edits.clone()),
                Some(_) => {}
                None => _ = state.failed.insert(digest),
            }
            // From the first that passes on, an edit may be of use to the new best.
            any_passed |= passing.is_some();
            if any_passed {
                state.offer_again(&edits)
            } else {
                state.blame(&edits)
            }
            let better = passing.filter(|it| it.size < state.best.size);
            let is_new = better.map(|better| state.best = better).is_some();
            state.trials += 1;
            self.problem.report(&state.best.candidate, is_new, state.trials)?;
        }
        Ok(())
    }
}
