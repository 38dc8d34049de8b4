import { serveJobs } from '../../platform/serve-jobs';
import { jobs } from './modes/jobs';

serveJobs(jobs);
