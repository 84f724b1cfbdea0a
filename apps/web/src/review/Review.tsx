import { Button, Paper, Stack, Title } from '@mantine/core';
import type { Change, Conflict, Edit, Finding, Outcome, Route } from '@slipway/contracts';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../api/client';
import { ErrorState, Loading } from '../page/states';
import { ConflictCard } from './ConflictCard';
import { Delivered } from './Delivered';
import { DeliveryForm } from './DeliveryForm';
import { FindingsToAccept, obstacleIn, type Answers } from './FindingsToAccept';
import { hasFailed, Outcomes } from './Outcomes';
import { nameOf, PlannedChange } from './PlannedChange';
import classes from './review.module.css';
import { routeWords } from './routes-offered';
import { useDelivery } from './use-delivery';
import { usePlan } from './use-plan';

interface ReviewProps {
  edits: Edit[];
  /** A suggestion, which the user may rewrite. */
  message: string;
  onBack?: () => void;
  /** Called once no delivery is left to retry. The Change has the last outcome of every cluster. */
  onDone?: (change: Change) => void;
  /** Shown below the outcomes once it is done. */
  next?: ReactNode;
  onGoTo?: (finding: Finding) => void;
  /** Further ways out of a conflict. */
  conflictActions?: (conflict: Conflict) => ReactNode;
}

const maxUnfolded = 4;

/** The last step of every Change: what it does, what the checks found, and its delivery to each cluster. */
export function Review({
  edits: allEdits,
  message,
  onBack,
  onDone,
  next,
  onGoTo,
  conflictActions,
}: ReviewProps): ReactNode {
  const [route, setRoute] = useState<Route>();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const [changeIds, setChangeIds] = useState<string[]>([]);
  /** The revision that the user chose to overwrite, by the edit that met it. */
  const [bases, setBases] = useState<Record<string, string | undefined>>({});
  const [answers, setAnswers] = useState<Answers>({});
  const landed = new Set(outcomes.filter((outcome) => !hasFailed(outcome)).map(({ cluster }) => cluster));
  const remaining = allEdits.filter(({ cluster }) => !landed.has(cluster));
  const edits = remaining.map((edit) =>
    JSON.stringify(edit) in bases ? { ...edit, base: bases[JSON.stringify(edit)] } : edit,
  );
  const isDone = outcomes.length > 0 && edits.length === 0;
  const planned = usePlan({ edits, delivery: route }, { enabled: edits.length > 0 });
  const delivery = useDelivery();
  const plan = planned.data;

  if (isDone) return <Delivered {...{ outcomes, changeIds }}>{next}</Delivered>;
  if (!plan) {
    return planned.error ? (
      <Stack align="flex-start">
        <ErrorState error={planned.error} onRetry={planned.refetch} />
        {onBack && (
          <Button variant="default" onClick={onBack}>
            Back
          </Button>
        )}
      </Stack>
    ) : (
      <Loading />
    );
  }

  const warnings = plan.findings.filter(({ severity }) => severity === 'warning');
  const offers = new Set(outcomes.flatMap(({ offer }) => (offer && offer !== route ? [offer] : [])));
  const isBrief = plan.edits.length + plan.affected.length > maxUnfolded;

  function send(words: { message: string; reason?: string }): void {
    const acknowledge = warnings.map(({ id }) => id);
    delivery.mutate(
      { ...words, edits, delivery: route, acknowledge, planDigest: plan?.planDigest },
      {
        // These mean that the plan is out of date. After a lost answer it must stay, so that a retry is the same request.
        onError: (error) => void (error instanceof ApiError && [409, 422].includes(error.status) && planned.refetch()),
        onSuccess(change) {
          const all = [...outcomes.filter((outcome) => !hasFailed(outcome)), ...change.outcomes];
          setOutcomes(all);
          if (!change.outcomes.every(hasFailed)) setChangeIds([...changeIds, change.id]);
          if (all.some(hasFailed)) void planned.refetch();
          else onDone?.({ ...change, outcomes: all });
        },
      },
    );
  }

  return (
    <div className={classes.frame}>
      <div className={classes.review}>
        <Stack gap="sm" miw={0}>
          {plan.conflicts.map((conflict) => {
            const edit = remaining[conflict.edit];
            const rebase = (): void => setBases({ ...bases, [JSON.stringify(edit)]: conflict.current?.revision });
            return (
              edit && (
                <ConflictCard key={conflict.edit} conflict={conflict} edit={edit} onRebase={rebase}>
                  {conflictActions?.(conflict)}
                </ConflictCard>
              )
            );
          })}
          <FindingsToAccept {...{ plan, answers, onGoTo }} onAnswers={setAnswers} />
          {plan.edits.map((edit, index) => (
            <PlannedChange key={index} edit={edit} isBrief={isBrief} />
          ))}
          {plan.affected.length > 0 && (
            <Title order={2} fz="md" mt="xs">
              Releases that this changes ({plan.affected.length})
            </Title>
          )}
          {plan.affected.map((edit) => (
            <PlannedChange key={`${edit.cluster}/${nameOf(edit)}`} edit={edit} isAffected isBrief={isBrief} />
          ))}
        </Stack>
        <Paper component="section" aria-label="Delivery" withBorder p="sm" className={classes.delivery}>
          <Stack gap="sm">
            <Title order={2} fz="md">
              Delivery
            </Title>
            {outcomes.length > 0 && (
              <div role="alert">
                <Outcomes outcomes={outcomes} />
              </div>
            )}
            {[...offers].map((offer) => (
              <Button key={offer} variant="light" onClick={() => setRoute(offer)}>
                Use a {routeWords[offer].name.toLowerCase()} instead
              </Button>
            ))}
            {delivery.error && <ErrorState error={delivery.error} />}
            {planned.error && <ErrorState error={planned.error} onRetry={planned.refetch} />}
            <DeliveryForm
              deliveries={plan.deliveries}
              route={route}
              onRoute={setRoute}
              suggestedMessage={message}
              obstacle={planned.isFetching ? 'Checking…' : obstacleIn(plan, answers)}
              isRetry={outcomes.length > 0}
              isDangerous={warnings.some(({ code }) => code === 'uninstall')}
              isSending={delivery.isPending}
              onSend={send}
              onBack={onBack}
            />
          </Stack>
        </Paper>
      </div>
    </div>
  );
}
